"""Every feature's part in the bot. Importing one registers its commands, controls and cards."""

import bot.battles.clicks
import bot.battles.commands
import bot.battles.gm_clicks
import bot.battles.guide
import bot.battles.showing
import bot.campaign.clicks
import bot.campaign.commands
import bot.campaign.showing
import bot.challenges.clicks
import bot.challenges.commands
import bot.challenges.prepared
import bot.challenges.showing
import bot.chat.questions
import bot.effects.clicks
import bot.effects.commands
import bot.games.gbb.commands
import bot.games.lucky7.commands
import bot.games.plain.commands
import bot.games.tasc.commands
import bot.help.clicks
import bot.history.clicks
import bot.history.commands
import bot.luck.clicks
import bot.luck.commands
import bot.objects.clicks
import bot.objects.commands
import bot.objects.point_clicks
import bot.objects.point_commands
import bot.objects.sheet_clicks
import bot.objects.showing
import bot.play.clicks
import bot.play.commands
import bot.play.opposing
import bot.prep.kinds
import bot.repeats.clicks
import bot.repeats.showing
import bot.rolls.clicks
import bot.rolls.showing
import bot.story.clicks
import bot.story.commands
import bot.story.guide
import bot.tasks.clicks
import bot.tasks.commands
import bot.tasks.gm_clicks
import bot.tasks.showing
import bot.todo.clicks
import bot.todo.commands
import bot.todo.showing
import bot.transfer.commands
import bot.transfer.story
import core.features

# isort: split
import bot.help.commands  # last, because its topics are those that the others have added
