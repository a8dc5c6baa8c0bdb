# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
rules:
  Voice of Command (Fix Bayonets!):
    friendly: ['+1 skill: melee and own astra militarum and own unit regiment/own unit squadron/own unit titanic/own unit gaunt''s ghosts']
  Voice of Command (Take Aim!):
    friendly: ['+1 skill: ranged and own astra militarum and own unit regiment/own unit squadron/own unit titanic/own unit gaunt''s ghosts']
  Voice of Command (First Rank, Fire! Second Rank, Fire!):
    friendly: ['+1 attacks: weapon with rapid fire and own astra militarum and own unit regiment/own unit squadron/own unit titanic/own unit gaunt''s ghosts']
  Voice of Command (Take Cover!):
    friendly: ['+1 save up to 3+: own astra militarum and own unit regiment/own unit squadron/own unit titanic/own unit gaunt''s ghosts']
pack:
  name: Astra Militarum
  date: '2026-11-23'
  aliases: [Imperial Guard, Guard]
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Voice of Command: 0e3c409fad
