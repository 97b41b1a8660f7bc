"""The techniques that can be practised, beside a worked example of the chosen one."""

from functools import partial

from maze_game.core.job import Job
from maze_game.core.search import Search
from maze_game.modes.practice import Exercise
from maze_game.play.practice import Topic, exercise_scene, topics
from maze_game.ui.canvas.widgets import BODY, LARGE, SMALL, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.screens.exercise import ExerciseScreen
from maze_game.ui.screens.screen import Host, Screen

LIST_WIDTH = 250


class PracticeScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host, focus="topic:0")
        self._topics = {f"topic:{place}": topic for place, topic in enumerate(topics())}
        self._chosen = self._topics[self.focus]
        self._examples: dict[Topic, Exercise] = {}
        self._job = Job(self._work_examples())

    def update(self) -> None:
        self._chosen = self._topics.get(self.focus, self._chosen)
        self.mode = self._chosen.mode

    def draw(self, ui: Widgets) -> None:
        ui.heading(ui.say("menu.practice"), ui.say("practice.free"))
        body = ui.page.band(76, 464)
        rows = body._replace(width=LIST_WIDTH).grid(1, len(self._topics), gap=8)
        for (name, topic), row in zip(self._topics.items(), rows, strict=True):
            self._draw_row(ui, name, row, topic)
        left = body.x + LIST_WIDTH + 28
        self._draw_chosen(ui, body._replace(x=left, width=body.right - left))
        self.menu_chips(ui)

    def _draw_row(self, ui: Widgets, name: str, box: Box, topic: Topic) -> None:
        is_chosen, y = topic == self._chosen, box.centre[1]
        ui.card(name, box, partial(self._open, topic), is_chosen, radius=10)
        colour = ui.theme.on_accent if is_chosen else ui.theme.text
        title = topic.title.render(ui.language)
        ui.text((box.x + 14, y), title, BODY, colour, width=box.width - 88, bold=is_chosen)
        if best := topic.run(self.progress).best:
            label = ui.say("practice.best", best=best)
            ui.text((box.right - 12, y), label, SMALL, colour, "e", 60)

    def _draw_chosen(self, ui: Widgets, box: Box) -> None:
        topic, theme = self._chosen, ui.theme
        ui.text((box.x, box.y + 14), topic.title.render(ui.language), LARGE, theme.text)
        rule = topic.rule.render(ui.language)
        ui.text((box.x, box.y + 36), rule, BODY, theme.text, "nw", box.width, 3)
        if example := self._examples.get(topic):
            note = example.step.note
            scene = partial(exercise_scene, example, note, {})
            ui.thumbnail(box.band(106, 230), topic, scene, theme.ground)
            caption, at = note.message.render(ui.language), (box.centre[0], box.y + 346)
            ui.text(at, caption, BODY, theme.faint, "n", box.width, 3)
        foot = box.band(box.height - 44, 44)
        run = ui.say("practice.run", **topic.run(self.progress)._asdict())
        ui.text((foot.x, foot.centre[1]), run, BODY, theme.faint, width=foot.width - 190)
        button = foot._replace(x=foot.right - 180, width=180)
        start = partial(self._open, topic)
        ui.button("start", button, ui.say("practice.start"), start, lit=True, takes_focus=False)

    def _open(self, topic: Topic) -> None:
        """A click on another row only chooses it."""
        if topic == self._chosen:
            self.host.push(ExerciseScreen(self.host, topic))

    def _work_examples(self) -> Search[None]:
        for topic in self._topics.values():
            self._examples[topic] = yield from topic.example()
            self.window.repaint()
