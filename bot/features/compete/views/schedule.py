"""What `/hanoi schedule` shows."""

from collections.abc import Sequence
from datetime import date, datetime

from discord import ButtonStyle
from discord.utils import format_dt

from bot.chat.markdown import bold, dotted, small
from bot.chat.messages import Button, Message
from bot.features.compete import ids
from bot.features.compete.zones import time_in, zone_line
from bot.model.schedule import Problem, Schedule
from hanoi_core import quote
from hanoi_core.phrases import Text, join, lines, paragraph, say

_WHY_STOPPED = {
    Problem.GONE: say("I stopped posting, because the channel was deleted."),
    Problem.NO_ACCESS: say(
        "I stopped posting, because I can no longer see or write in the channel."
    ),
}
_WHY_NOT_POSTED = {
    Problem.NO_ACCESS: say(
        "I could not post the last card, because I could not see or write in the channel. I try "
        "each midnight for a week. Fix my permissions there, and press `Post here`."
    ),
    Problem.NO_ANSWER: say("I could not reach Discord to post the last card. I keep trying."),
    Problem.REFUSED: say("Discord refused the last card. To try again, press `Post here`."),
}


def schedule_view(schedule: Schedule, now: datetime, note: Text = "") -> Message:
    midnight = format_dt(schedule.day(now).ends_at, "R")
    zone, channel = f"`{zone_line(schedule.zone, now)}`", f"<#{schedule.channel}>"
    problems = _WHY_NOT_POSTED if schedule.channel else _WHY_STOPPED
    if schedule.channel:
        where = say("I post it in {channel} at midnight.", channel=channel)
    else:
        where = say("It is posted when the first player of the day finishes.")
    text = lines(
        bold(say("The daily card")),
        schedule.problem and join(" ", "⚠️", problems[schedule.problem]),
        where,
        say(
            "Time zone: {zone}. The next day starts {when}.",
            zone=zone,
            when=midnight,
        ),
        note,
        small(say("To change the time zone, run `/hanoi schedule` with `timezone`.")),
    )
    post = Button(say("Post here"), ids.PostHere(), style=ButtonStyle.primary)
    stop = Button(say("Stop posting"), ids.StopPosting(), enabled=bool(schedule.channel))
    return Message(text, [post], [stop])


def zones_view(typed: str, zones: Sequence[str], now: datetime) -> Message:
    """A wrong zone can end the server's day at once, so even a single one is only offered."""
    name = quote(typed)
    if not zones:
        unknown = say("I do not know the time zone {name}.", name=name)
        advice = say("Type your country instead, or an offset such as `UTC+2`.")
        return Message(paragraph(unknown, advice))
    return Message(
        say(
            "Which zone do you mean by {name}? Check its time now, and press it to save it.",
            name=name,
        ),
        *([Button(dotted(zone, time_in(zone, now)), ids.SetZone(zone))] for zone in zones),
        small(
            say("If yours is not here, try a large city near you, or an offset such as `UTC+2`.")
        ),
    )


def new_date_note(before: date, after: date) -> Text:
    """What a change of time zone has done to the server's date."""
    if after == before:
        return ""
    ahead = say("The date here is now {new}. The places of {old} are settled.")
    back = say("The date here is {new} again, and not {old}. The places of {new} are open again.")
    return join(
        " ", "📅", (ahead if after > before else back).given(old=str(before), new=str(after))
    )
