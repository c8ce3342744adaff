from tests.routines.conftest import home, weather

__all__ = ["home", "weather"]
