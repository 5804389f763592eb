"""Every feature's part in the core. Importing one registers its records, events, hooks and upgrades."""

import core.battles.events
import core.battles.hooks
import core.battles.records
import core.battles.upgrades
import core.campaign.events
import core.campaign.upgrades
import core.challenges.events
import core.challenges.hooks
import core.challenges.records
import core.challenges.upgrades
import core.effects.events
import core.effects.records
import core.effects.upgrades
import core.history.events
import core.objects.events
import core.objects.hooks
import core.objects.records
import core.objects.upgrades
import core.rolls.events
import core.rolls.hooks
import core.rolls.records
import core.rolls.upgrades
import core.tasks.events
import core.tasks.hooks
import core.tasks.records
import core.tasks.upgrades
