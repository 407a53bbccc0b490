"""Internal. The bots that know how to play Deal well."""
