# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tranceweaver:
    faction: Chaos Daemons
    points: 60
    keywords: [chaos, character, daemon, infantry, legiones daemonica, psyker, shadow legion, slaanesh, tranceweaver]
    toughness: 3
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Ravaging claws]
    rules:
      Fights First: [fights first]
      Tranceweaver:
        unit: [reroll hits of 1, 'reroll hits: if the target is on an objective']
      Symphony of Pain:
        friendly: ['reroll hits: own slaanesh and own legiones daemonica and if the target is marked', 'reroll wounds: own slaanesh and own legiones daemonica and if the target is marked']
    can_lead: [Daemonettes]
weapons:
  Ravaging claws: {range: melee, A: 6, WS: 2+, S: 4, AP: -1, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Tranceweaver: 52f4659db7, Symphony of Pain: c3d81b87e3, (models): 335111a5ac, (options): 08eeaba17b, (attachments): a934c6626a}
