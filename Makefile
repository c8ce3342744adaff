# Options go in ARGS: make install ARGS="--bridge 192.168.1.20 --room Kitchen --yes"
BIN := .venv/bin
# Many containers set this, and the hundreds of processes that the tests start would each compile every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test install uninstall arm index adapter hearing tagger

demo:
	@sh scripts/prepare.sh
	$(BIN)/lamplighter --config config.yaml demo $(ARGS)

test:
	@sh scripts/prepare.sh --tests
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses 2 --dist loadgroup --no-loadscope-reorder $(ARGS)

install:
	@sh scripts/install.sh $(ARGS)

uninstall:
	@sh scripts/uninstall.sh $(ARGS)

arm:
	@sh scripts/try-arm.sh

index: | .venv
	$(BIN)/python -m training.index

adapter: | .venv
	sh models/training/train.sh planner $(ARGS)

hearing: | .venv
	sh models/training/train.sh hearing $(ARGS)

tagger: | .venv
	sh models/training/train.sh tagger

.venv:
	@sh scripts/prepare.sh
