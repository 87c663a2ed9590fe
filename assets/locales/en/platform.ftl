# Shown in the system's own dialog when the app cannot draw.

platform-no-graphics = Mancala found no graphics driver that it can use. Update the system or its graphics driver, or play in a browser.
platform-graphics-stopped = The graphics stopped working. Open Mancala again to go on. If this keeps happening, update the system or its graphics driver.
