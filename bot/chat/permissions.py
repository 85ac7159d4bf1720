"""Discord's permissions, by the names that its settings show."""

from discord import ChannelType, Interaction, Permissions, StageChannel, Thread, VoiceChannel

from hanoi_core.phrases import Text, say


def missing_for_bot_to_post(interaction: Interaction) -> list[Text]:
    """Later, by itself, in this channel."""
    allowed = interaction.app_permissions
    unseen = [] if allowed.view_channel else [say("View Channel")]
    is_voice = isinstance(interaction.channel, VoiceChannel | StageChannel)
    unconnected = [say("Connect")] if is_voice and not allowed.connect else []
    return [*unseen, *unconnected, *_missing_to_send(interaction, allowed)]


def is_private_thread(interaction: Interaction) -> bool:
    """The bot can post there only if it was added, whatever its permissions say."""
    return getattr(interaction.channel, "type", None) is ChannelType.private_thread


def missing_for_user_to_post(interaction: Interaction) -> list[Text]:
    """Outside a server anyone may, and Discord sends no permissions."""
    return _missing_to_send(interaction, interaction.permissions) if interaction.guild_id else []


def missing_for_public_answer(interaction: Interaction) -> list[Text]:
    """Where the bot is only the user's app, its answers are public only if the user has these."""
    allowed = interaction.permissions
    no_apps = [] if allowed.use_external_apps else [say("Use External Apps")]
    return [*_missing_to_send(interaction, allowed), *no_apps]


def _missing_to_send(interaction: Interaction, allowed: Permissions) -> list[Text]:
    if isinstance(interaction.channel, Thread):
        return [] if allowed.send_messages_in_threads else [say("Send Messages in Threads")]
    return [] if allowed.send_messages else [say("Send Messages")]
