"""The Design screen's requests, for one side of one card."""

from support.studio import Studio


class Designing:
    def __init__(self, deck, card, back=False, studio=None):
        self.deck = deck
        self.studio = studio or Studio(deck.path)
        self.query = f"?card={card}" + ("&back=1" if back else "")

    def view(self):
        reply = self.studio.get(f"/design{self.query}")
        assert reply.status_code == 200, reply.json
        return reply.json

    def surroundings(self):
        return self.studio.get(f"/design/surroundings{self.query}").json

    def layer(self, layer_id):
        return next(layer for layer in self.view()["layers"] if layer["id"] == layer_id)

    def shown(self, **values):
        """Returns the id of the first layer on the card that has these values."""
        layers = [layer for layer in self.view()["layers"] if layer["is_shown"]]
        return next(layer["id"] for layer in layers if values.items() <= layer["values"].items())

    def seen(self, layer_id, **more):
        return {"id": layer_id, "stamp": self.layer(layer_id)["stamp"], **more}

    def send(self, do, path="", **body):
        return self.studio.post(f"/design{path}{self.query}", do=do, **body)

    def do(self, do, *layer_ids, **body):
        reply = self.send(do, layers=[self.seen(each) for each in layer_ids], **body)
        assert reply.status_code == 200, reply.json
        return reply.json

    def start(self, source, name=None):
        return self.do("start", **{"from": source, "name": name})

    def set(self, layer_id, **values):
        return self._change(self.seen(layer_id, values=values))

    def drag(self, layer_id, right=0, down=0, wider=0, taller=0):
        x, y, width, height = self.layer(layer_id)["place"]["box"]
        return self._change(self.seen(layer_id, box=[x + right, y + down, width + wider, height + taller]))

    def _change(self, layer):
        reply = self.send("set", layers=[layer])
        assert reply.status_code == 200, reply.json
        return reply.json

    def fit(self):
        while True:
            progress = self.studio.get("/design/fit").json
            if progress["checked"] == progress["total"]:
                return progress

    def template(self):
        return self.deck.read("template.yaml")
