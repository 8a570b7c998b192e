import jsonschema

from shithead import codec

SCHEMA = codec.schema()


def validator(name):
    return jsonschema.Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{name}"})
