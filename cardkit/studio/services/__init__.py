"""Internal. The work behind the studio's routes. Nothing here knows of requests or responses."""
