"""Holds a profile file to the published schema, which test_profiles.py checks once."""

from jsonschema import Draft202012Validator

from mathhammer.reading.profiles.schema import profile_schema

validate = Draft202012Validator(profile_schema()).validate
