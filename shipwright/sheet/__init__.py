"""What a sheet says, as blocks, and the deck plan as geometry. Nothing here draws."""
