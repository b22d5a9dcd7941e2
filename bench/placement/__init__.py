"""The placement benchmark's driver for C++ strategies."""
