import re
from pathlib import Path

from bot import features

TOPICS = ["Play", "Compete", "Learn", "Privacy"]


def button_labels():
    """Every label in the source: `Button(say(...` and the tables of `(say(...), ...)` in pages."""
    source = "".join(
        file.read_text("utf-8") for file in Path(features.__file__).parent.rglob("*.py")
    )
    return set(re.findall(r'(?:Button\(\s*(?:join\(" ", )?|\n +\()say\("([^"{]+?) ?["{]', source))


async def test_help_opens_on_the_rules_and_a_line_for_each_command(env, ann):
    answer = await ann.run("help")
    commands = env.bot.tree.get_command("hanoi").commands
    assert (answer.private, answer.labels) == (True, TOPICS)
    assert "Never put a disc on a smaller one" in answer.text
    assert re.findall(r"^`/hanoi (\w+)`", answer.text, re.MULTILINE) == [c.name for c in commands]


async def test_the_topics_cover_every_button_option_and_choice(env, ann):
    answer = await ann.run("help")
    text = "".join([(await ann.press(answer, topic)).text for topic in TOPICS])
    options = [
        p for command in env.bot.tree.get_command("hanoi").commands for p in command.parameters
    ]
    names = {p.name for p in options} | {c.value for p in options for c in p.choices}
    assert {"Watch", "Finish", "Back to my board", "Really give up"} <= button_labels()
    missing = {name for name in names | button_labels() if f"`{name}`" not in text}
    assert missing <= {"Back to start"}, "Explain it in bot/features/about/help_view.py."
    assert ("CCA-AAC" in text, "I save" in text) == (True, True)


async def test_help_gives_the_limits_of_its_buttons_and_has_a_way_back(ann):
    answer = await ann.run("help")
    first_page = answer.text
    learn = (await ann.press(answer, "Learn")).text
    for limit in "up to 5 discs", "127 moves (7 discs", "1,048,575 moves (20 discs":
        assert limit in learn
    assert (await ann.press(answer, "Back to start")).text == first_page
