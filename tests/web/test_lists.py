"""Lists through the API and on the command line."""

import json

from tests.web.support import lamplighter


def texts(listed):
    return [item["text"] for item in listed["items"]]


def test_the_api_adds_removes_and_clears(client):
    added = client.call("POST", "/api/lists/Shopping%20list", {"items": [" oat  milk ", "tea", "Tea", "jam"]}).body
    assert (added["name"], texts(added)) == ("shopping", ["oat milk", "tea", "jam"])
    client.call("POST", "/api/lists/camping", {"items": ["pegs"]})
    assert "tea and jam" in client.ask("what's on the shopping list")["reply"]
    tea = added["items"][1]["id"]
    for method, path, body, status in [
        ("DELETE", f"camping/{tea}", None, 404),
        ("DELETE", "%F0%9F%8E%81", None, 409),  # a name with no word in it must not mean the usual list
        ("POST", "shopping", {"items": []}, 400),
        ("POST", "shopping", {"items": ["rice", "x" * 101]}, 409),
    ]:
        assert client.call(method, f"/api/lists/{path}", body).status == status, path
    assert texts(client.call("DELETE", f"/api/lists/shopping/{tea}").body) == ["tea"]
    assert texts(client.call("DELETE", "/api/lists/camping").body) == ["pegs"]
    assert [texts(one) for one in client.call("GET", "/api/lists").body] == [["oat milk", "jam"]]


def test_the_command_line_adds_removes_and_clears(config_file):
    def run(*words):
        return lamplighter(config_file, "lists", *words)

    run("add", "Oat milk", "tea", "jam")
    assert texts(json.loads(run("add", "pegs", "--list", "camping", "--json").stdout)) == ["pegs"]
    assert "has no pegs" in run("remove", "tea", "pegs").stderr
    assert texts(json.loads(run("remove", "oat milk", "--json").stdout)) == ["Oat milk"]
    assert "pegs" in run("clear", "camping").stdout
    assert [texts(one) for one in json.loads(run("--json").stdout)] == [["tea", "jam"]]
