"""Sets up an import through the studio's routes, as its page does."""

import io


class Importing:
    """The import of a new deck, or with `key` the update of one."""

    def __init__(self, studio, key=None, language="en"):
        self.client = studio.client
        self.api = f"/api/decks/{key}/import" if key else "/api/import"
        self.headers = {"Cardkit-Language": language}

    def upload(self, files):
        contents = {name: each.encode() if isinstance(each, str) else each for name, each in files.items()}
        data = {"files": [(io.BytesIO(content), name) for name, content in contents.items()]}
        return self.client.post(f"{self.api}/files", data=data, headers=self.headers)

    def post(self, ending, request_id="", **body):
        headers = self.headers | {"Cardkit-Request": request_id}
        return self.client.post(self.api + ending, json=body, headers=headers)

    def view(self):
        return self.client.get(self.api, headers=self.headers).json

    def uses(self, sheet=0):
        return [column["use"] for column in self.view()["sheets"][sheet]["columns"]]

    def codes(self):
        return [problem["code"] for problem in self.view()["problems"]]

    def face(self, card):
        return self.client.get(f"{self.api}/face", query_string={"card": card})

    def apply(self, title="Wood"):
        return self.post("/apply", version=self.view()["version"], title=title)
