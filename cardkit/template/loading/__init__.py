"""Reads a template's YAML files into a Template. Nothing outside this folder sees a template's YAML."""
