"""The placement benchmark's driver, tables and plots."""
