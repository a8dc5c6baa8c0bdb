# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Contorted Epitome:
    faction: Chaos Daemons
    points: 115
    keywords: [chaos, character, contorted epitome, daemon, infantry, legiones daemonica, psyker, shadow legion, slaanesh]
    toughness: 6
    save: 5+
    wounds: 8
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Ravaging claws, Coiled tentacles]
    rules:
      Fights First: [fights first]
      Swallow Energy:
        leading: ['feel no pain 4+: mortal wounds/psychic']
      Horrible Fascination:
        enemy: ['-1 to hit: ranged and if it rolls 2-5']
    can_lead: [Daemonettes]
weapons:
  Coiled tentacles: {range: melee, A: D6, WS: 4+, S: 5, AP: -1, D: 2, abilities: [extra attacks]}
  Ravaging claws: {range: melee, A: 8, WS: 2+, S: 4, AP: -1, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Legiones Daemonica]
  surcharges: {from_copy: 3, later: 10}
  digests: {Swallow Energy: 25a104a9be, Horrible Fascination: defc845870, (models): e4374d10eb, (options): 82299ef334, (attachments): a934c6626a}
