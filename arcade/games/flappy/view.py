"""Drawing a scene, from the back to the front."""

from arcade import Canvas, Role, Style, banner
from arcade.games.flappy.brush import SKY, paint_band, paint_pillar
from arcade.games.flappy.camera import Camera
from arcade.games.flappy.flight import Flight
from arcade.games.flappy.ghost import Ghost
from arcade.games.flappy.scene import Scene
from arcade.games.flappy.scenery import CRASH_FRAMES, draw_clouds, draw_ground, draw_sparks
from arcade.games.flappy.shapes import Box, Pipe

_BANNER_ROWS = 3
_ON_EARTH = Style(Role.BLACK, Role.EARTH, bold=True)


class View:
    """Draws a scene, and keeps the one thing that only the screen needs: the crash's frame."""

    def __init__(self, scene: Scene, ghost: Ghost | None) -> None:
        self.scene = scene
        self.ghost = ghost
        self.crash_frame = 0
        self._motion = True

    @property
    def _has_crashed(self) -> bool:
        return isinstance(self.scene, Flight) and bool(self.scene.hit)

    def animate(self) -> bool:
        """Move the crash on by a frame; return False once there is no more to show."""
        self.crash_frame += 1
        return self._has_crashed and self._motion and self.crash_frame < CRASH_FRAMES

    def draw(self, canvas: Canvas) -> None:
        """Draw the scene as large as fits. A click anywhere flaps."""
        self._motion = canvas.look.motion
        camera = Camera.fitting(canvas.width, canvas.height)
        if camera.width == canvas.width:
            self._draw_world(canvas, camera)
        else:  # the window is wider than the world
            middle = Canvas(camera.width, canvas.height, canvas.look)
            self._draw_world(middle, camera)
            canvas.paste((canvas.width - camera.width) // 2, 0, middle)
        self._draw_words(canvas, camera)
        if self.scene.can_flap:
            canvas.on_click(0, 0, canvas.width, canvas.height, "flap")

    def _draw_world(self, canvas: Canvas, camera: Camera) -> None:
        scene = self.scene
        drift = scene.distance if self._motion else 0
        canvas.fill(0, camera.ceiling, canvas.width, camera.floor - camera.ceiling, SKY)
        draw_clouds(canvas, camera, drift)
        draw_ground(canvas, camera, drift)
        if self.ghost:
            role = Role.MUTED if canvas.look.colours else Role.CLOUD
            _draw_box(canvas, camera, self.ghost.box, role, "░")
        for pipe in scene.pipes:
            _draw_pipe(canvas, camera, pipe, self._has_crashed and pipe.intersects(scene.box))
        _draw_box(canvas, camera, scene.box, Role.HERO)
        if self._has_crashed:
            _draw_crossed_eyes(canvas, camera, scene.box)
            if self._motion and self.crash_frame < CRASH_FRAMES:
                draw_sparks(canvas, camera, scene.box, self.crash_frame)

    def _draw_words(self, canvas: Canvas, camera: Camera) -> None:
        scene = self.scene
        if caption := scene.caption():
            canvas.centre(camera.floor + 1, f"  {caption}  ", _ON_EARTH)
        if not isinstance(scene, Flight):
            return
        if camera.ceiling >= _BANNER_ROWS:
            row = max(0, camera.ceiling - _BANNER_ROWS - 1)
            banner(canvas, row, str(scene.passed), Style(Role.ACCENT))
        if not scene.flaps:
            self._draw_prompt(canvas, camera)

    def _draw_prompt(self, canvas: Canvas, camera: Camera) -> None:
        left, right = camera.across(self.scene.box)
        middle = (canvas.width - camera.width) // 2 + (left + right) // 16
        below = camera.down(self.scene.box)[1] // 8 + 2
        for y, line in enumerate(("GET READY", "flap or click to fly"), below):
            style = Style(Role.BLACK, Role.SKY, bold=y == below)
            canvas.text(middle - len(line) // 2, y, line, style)


def _draw_pipe(canvas: Canvas, camera: Camera, pipe: Pipe, is_hit: bool) -> None:
    left, right = camera.across(pipe)
    if left >= canvas.width * 8:
        return
    if is_hit:  # a cell that the box splits has no colour left for the pipe's edge
        left, right = left - left % 8, right + -right % 8
    top, bottom = camera.row(pipe.gap_top), camera.row(pipe.gap_y)
    rim = camera.box_rows // 2
    paint_band(canvas, range(camera.ceiling, top - rim), left, right, Role.PLANT)
    paint_band(canvas, range(top - rim, top), left, right, Role.PLANT_SHADE)
    paint_band(canvas, range(bottom, bottom + rim), left, right, Role.PLANT_SHADE)
    paint_band(canvas, range(bottom + rim, camera.floor), left, right, Role.PLANT)


def _draw_box(canvas: Canvas, camera: Camera, box: Box, role: Role, texture: str = " ") -> None:
    left, right = camera.across(box)
    paint_pillar(canvas, range(left // 8, right // 8), *camera.down(box), role, texture)


def _draw_crossed_eyes(canvas: Canvas, camera: Camera, box: Box) -> None:
    left, right = camera.across(box)
    top, bottom = camera.down(box)
    y = (top + bottom - 1) // 16
    for x in ((3 * left + right) // 32, (left + 3 * right - 1) // 32):
        canvas.text(x, y, "×", Style(Role.BLACK, Role.HERO, bold=True))


def draw_icon(canvas: Canvas) -> None:
    """Draw the menu's picture: the box heading for an opening."""
    canvas.fill(0, 0, canvas.width, 4, SKY)
    canvas.fill(0, 4, canvas.width, 1, Style(paper=Role.EARTH))
    paint_pillar(canvas, range(2, 5), 10, 22, Role.HERO)
    for column, rows in ((8, range(1)), (8, range(3, 4)), (13, range(2, 4))):
        paint_band(canvas, rows, column * 8, (column + 3) * 8, Role.PLANT)
