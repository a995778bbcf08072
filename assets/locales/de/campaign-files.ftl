### Model-translated from the English.

level-is-campaign = dies ist eine Kampagne und kein Level; spiele sie mit `sightline campaign FILE`
campaign-not-a-campaign = dies ist keine Kampagne
campaign-untitled = Unbenannte Kampagne
campaign-same-name = zwei Mitglieder heißen { $name }
campaign-text-long = der Text hat { $length } Zeichen, erlaubt sind nur { $limit }
campaign-not-an-item = `{ $id }` ist ein erlernbares Talent; nur ein Gegenstand kann eine Belohnung sein
campaign-leads-nowhere = dieser Weg führt ins Leere: { $unknown }
campaign-same-next = `{ $next }` ist doppelt aufgeführt
campaign-loop = das ergibt eine Schleife: `{ $battle }` führt zu `{ $next }`, und von dort geht es wieder zurück
campaign-dead-end = `{ $battle }` führt ins Leere; gib an, wohin es führt (`next`) oder dass die Geschichte dort endet (`ends: true`)
campaign-ends-and-goes-on = `{ $battle }` beendet die Geschichte und hat zugleich ein `next`
campaign-unreachable = kein Gefecht führt zu `{ $battle }`; lass eines dorthin führen (`next`)
campaign-bad-level = das Level `{ $file }` ist nicht verwendbar: { $cause }
campaign-absolute-path = gib ein Level mit seinem Pfad ab dem Kampagnenordner an, damit es sich auf jedem Rechner öffnen lässt
campaign-no-person = keine Fraktion in `{ $file }` wird von einem Menschen gespielt, also hat der Trupp keine Seite
campaign-no-places = niemand würde nach `{ $file }` gehen; stelle Spielereinheiten in die Aufstellungszone oder setze `places`
campaign-small-zone = die Aufstellungszone von `{ $file }` ist zu klein: Sie bietet Platz für { $room } statt für { $places }
campaign-guest-is-member = { $name } gehört dann schon zum Trupp, aber `{ $file }` hat eine gleichnamige Einheit, die bleiben würde; stelle sie in die Aufstellungszone und nenne sie in keinem Ziel, oder benenne sie um
campaign-no-side-goal = `{ $file }` hat kein Nebenziel für den Trupp, diese Belohnungen wären also nie zu gewinnen
