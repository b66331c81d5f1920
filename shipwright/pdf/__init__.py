"""Pages of blocks, drawn as PDF. The only importer of reportlab."""
