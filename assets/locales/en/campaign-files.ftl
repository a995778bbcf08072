## What is wrong with a campaign's file

level-is-campaign = this is a campaign, and not a level; play it by `sightline campaign FILE`
campaign-not-a-campaign = this is not a campaign
campaign-untitled = Untitled campaign
campaign-same-name = two members are called { $name }
campaign-text-long = the text has { $length } characters, but may have only { $limit }
campaign-not-an-item = `{ $id }` is a perk that is learned; only an item can be a reward
campaign-leads-nowhere = this way leads nowhere: { $unknown }
campaign-same-next = `{ $next }` is listed twice
campaign-loop = this makes a loop: `{ $battle }` leads to `{ $next }`, which leads back to it
campaign-dead-end = `{ $battle }` leads nowhere; say what it leads to (`next`), or that the story ends there (`ends: true`)
campaign-ends-and-goes-on = `{ $battle }` both ends the story and has a `next`
campaign-unreachable = no battle leads to `{ $battle }`; have one lead to it (`next`)
campaign-bad-level = the level `{ $file }` cannot be used: { $cause }
campaign-absolute-path = name a level by its path from the campaign's folder, so that it opens on any machine
campaign-no-person = no faction of `{ $file }` is played by a person, so the squad has no side
campaign-no-places = nobody would go to `{ $file }`; put some of the person's units in its deployment zone, or set `places`
campaign-small-zone = the deployment zone of `{ $file }` is too small: it has room for { $room }, and { $places } are to go
campaign-guest-is-member = { $name } is in the squad by then, but `{ $file }` has a unit of that name that would stay; put it in the deployment zone and name it in no objective, or rename it
campaign-no-side-goal = `{ $file }` has no side goal for the squad, so these could never be won
