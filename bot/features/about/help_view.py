"""The words of `/hanoi help`. A test keeps them complete."""

from discord import ButtonStyle

from bot.chat.markdown import bold
from bot.chat.messages import Button, Message
from bot.drawing.animation import MOST_SHOWN
from bot.features.about import ids
from bot.features.learn.limits import MOST_DISCS_IN_A_TREE, MOST_TO_DOWNLOAD
from hanoi_core import RULE_SETS
from hanoi_core.phrases import Text, join, lines, say

_OPENING = lines(
    bold(say("The Tower of Hanoi")),
    say(
        "Move all the discs from peg A to the last peg. Move one disc at a time, from the top. "
        "Never put a disc on a smaller one. Disc 1 is the smallest. Par is the fewest moves you "
        "need."
    ),
    " ",
    say("`/hanoi play` starts a game."),
    say("`/hanoi move` plays the moves that you type."),
    say("`/hanoi stop` ends the channel's game."),
    say("`/hanoi race` starts a race."),
    say("`/hanoi daily` is today's puzzle."),
    say("`/hanoi leaderboard` shows the best daily players."),
    say("`/hanoi schedule` sets up the daily card."),
    say("`/hanoi solve` shows a solution."),
    say("`/hanoi lookup` shows one move of a solution."),
    say("`/hanoi check` checks your solution."),
    say("`/hanoi forget` deletes your data."),
    say("`/hanoi help` shows this."),
)

_PLAY: list[Text] = [
    say("`/hanoi play` starts the channel's game, or posts it again. It takes these options:"),
    say("- `discs`: how many to play with, up to 12."),
    say(
        "- `mode`: in `together` anyone moves, in `turns` nobody moves twice in a row, and `solo` "
        "is a private board."
    ),
    say(
        "- `puzzle`: a `tower`, a random `scramble`, or a code. A code gives the peg of each disc, "
        "smallest first, for the start and then the goal. In `CCA-AAC`, discs 1 and 2 start on C "
        "and end on A, and disc 3 starts on A and ends on C."
    ),
    say("- `style`: the board as a `picture` or as `text`."),
    say("- `rules`: which moves are allowed."),
    *(join(" ", f"  - `{rules.name}`", rules.description) for rules in RULE_SETS.values()),
    " ",
    say(
        "Tap a button such as `A → C` to move a disc. `Type moves` and `/hanoi move` take a list "
        "of `moves`, such as `AC AB CB`. `Undo` takes back the last tap or list, and `Hint` shows "
        "the best move."
    ),
    say(
        "`/hanoi stop` ends a shared game. `Give up` ends a solo game. It asks first: choose "
        "`Really give up` or `Keep playing`."
    ),
    say(
        "If you may have meant a private game of yours, `/hanoi move` and `/hanoi stop` ask first. "
        "Press `Play in the channel's game` or `Stop the channel's game`."
    ),
    " ",
    say(
        "A result has a square for each move: 🟩 closer to the goal, 🟨 no closer, "
        "🟥 further away. `Review` shows your mistakes, `Replay` animates the game, and "
        "`Best solution` opens the shortest one. `Play again` starts a new game. "
        "`Share` shows your result to the channel."
    ),
]

_COMPETE: list[Text] = [
    say(
        "Everyone gets the same puzzle on a private board. You have one try, with no hints or undo."
    ),
    " ",
    say(
        "`/hanoi race` invites the channel. It takes `discs`, `puzzle` and `rules`, like a game. "
        "Your clock starts when you press `Join`. The fewest moves win, then the shortest time. "
        "The race's card shows the leaders, and `Standings` lists everyone."
    ),
    say("If you raced, `Standings` has `My result`."),
    say(
        "A race lasts one day. The person who started it, or a moderator, can press `End race` "
        "sooner. If people are still racing, choose `Really end race` or `Keep racing`. Lost your "
        "board? Run `/hanoi race`, and choose `Back to my board` instead of `New race`."
    ),
    " ",
    say(
        "`/hanoi daily` has a new puzzle every midnight. Monday's is the easiest. On Saturdays the "
        "largest disc must move twice. If you leave one half done, you can `Finish` it later."
    ),
    say("If you are stuck, `Give up` ends your try, and `Best solution` then shows the way."),
    say(
        "`/hanoi leaderboard` ranks this server's players. Today, the fewest moves win. Over 30 "
        "days, the most days solved win, then the most days at par. Your streak is how many days "
        "in a row you have solved it."
    ),
    say("`Last 30 days` lists everyone."),
    say(
        "Missed a day? `Play yesterday's` keeps your streak. A finish after midnight counts, but "
        "wins no trophy. A server lists you for 14 days after you last asked for the puzzle there."
    ),
    " ",
    say(
        "Each day, one card shows this server's results. If you have Manage Server, "
        "`/hanoi schedule` sets the `timezone`. `Post here` posts the card in that channel every "
        "midnight, until you press `Stop posting`."
    ),
]

_LEARN: list[Text] = [
    say(
        "`/hanoi solve` shows the shortest solution for up to 64 `discs`. Turn the pages with "
        "`First`, `Previous`, `Next` and `Last`, or use `Go to move`."
    ),
    say("- `Call tree` shows the recursion, for up to {most} discs.", most=MOST_DISCS_IN_A_TREE),
    say(
        "- `Watch` animates it, for up to {moves} moves ({discs} discs with classic rules).",
        moves=MOST_SHOWN,
        discs=MOST_SHOWN.bit_length(),
    ),
    say(
        "- `Download` gives it as a file, for up to {moves} moves "
        "({discs} discs with classic rules).",
        moves=MOST_TO_DOWNLOAD,
        discs=MOST_TO_DOWNLOAD.bit_length(),
    ),
    " ",
    say(
        "`/hanoi lookup` shows move `k`, such as `5`, `2^10` or `last`. `Why?` gives the reasons "
        "for that move, and `In binary` works it out from its number alone."
    ),
    say(
        "Both commands take `rules`, and `private` so that only you see the answer. If your "
        "textbook takes the tower to `B` and not to `C`, set `goal`."
    ),
    " ",
    say(
        "`/hanoi check` checks moves that you or your program wrote. Give it `moves` or a `file`. "
        "With neither, it opens a box to paste into. The tower may end on any other peg unless you "
        "set `goal`. If something is wrong, it shows where, and names the likely bug."
    ),
    " ",
    say(
        "`Share` shows a private solution, an explanation, an animation or "
        "the result of a check to the channel."
    ),
]

_PRIVACY: list[Text] = [
    say("I cannot read the messages in a channel. I save your moves, but not your text or files."),
    " ",
    say(
        "When you play, I save your Discord id, your display name in that server or DM, the ids of "
        "the channel and the server, and your moves with their times."
    ),
    say(
        "Each server sees only the name you use there. Your daily results are shown only in "
        "servers where you played the daily puzzle. The person who runs my computer can read what "
        "I save."
    ),
    " ",
    say(
        "I keep it until you run `/hanoi forget` and press `Delete my data`. That deletes your "
        "private games, results and names, and takes your id out of shared games. Messages already "
        "posted, and the host's backups, stay as they are."
    ),
    say("If you change your mind before that, press `Cancel`."),
]

TOPICS: dict[str, tuple[Text, list[Text]]] = {
    "play": (say("Play"), _PLAY),
    "compete": (say("Compete"), _COMPETE),
    "learn": (say("Learn"), _LEARN),
    "privacy": (say("Privacy"), _PRIVACY),
}


def help_view(topic: str = "") -> Message:
    title, paragraphs = TOPICS.get(topic, ("", []))
    return Message(
        lines(bold(title), *paragraphs) if title else _OPENING,
        [
            Button(
                label,
                ids.HelpTopic(name),
                style=ButtonStyle.primary if name == topic else ButtonStyle.secondary,
            )
            for name, (label, _) in TOPICS.items()
        ],
        [Button(say("Back to start"), ids.HelpTopic(""))] if title else [],
    )
