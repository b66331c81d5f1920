"""What a viewer is shown of a fight, as plain data: the chart, the ships' cards and the log."""
