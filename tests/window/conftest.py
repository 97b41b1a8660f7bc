import gc

import pytest

from driver import Driver


@pytest.fixture
def launch():
    drivers = []

    def launch(level=None, **settings):
        drivers.append(Driver(level, **settings))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.app.quit()
        driver.check_for_errors()
    gc.collect()  # or a dead window's images may be freed inside the next one's event loop
