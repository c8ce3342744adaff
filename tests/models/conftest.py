import shutil
import threading

import pytest

from lamplighter.config import Models
from lamplighter_models.catalog import locate
from lamplighter_models.manifest import model_named
from tests.models.hub import Hub


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "models"


@pytest.fixture
def minilm(folder):
    """A copy of the installed model, free to be damaged."""
    return shutil.copytree(locate("minilm", Models().folder), folder / "minilm")


@pytest.fixture
def hub():
    """Serves minilm, whose installed files are the publisher's own."""
    with Hub() as server:
        model = model_named("minilm")
        for file in model.files:
            server.publish(model, file, (locate("minilm", Models().folder) / file.local_name).read_bytes())
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.flowing.set()
        server.shutdown()
