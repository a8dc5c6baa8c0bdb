# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Keeper of Secrets:
    faction: Emperor’s Children
    points: 265
    keywords: [chaos, character, daemon, keeper of secrets, legions of excess, monster, psyker, slaanesh, summoned]
    toughness: 10
    save: 5+
    wounds: 18
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Snapping claws, Witstealer sword, Phantasmagoria]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Daemon Lord of Slaanesh:
        unit: ['+1 ap: melee and own unit legions of excess']
        friendly: ['+1 ap: melee and own unit legions of excess']
      Mesmerising Form: [-1 to be hit]
      Damaged: [damaged 6]
    options:
    - with:
      - [Ritual knife]
      - [Living whip]
      - {rules: {Shining Aegis: {source: wargear, bearer: [save 3+]}}}
weapons:
  Living whip: {range: 12, A: 6, BS: 2+, S: 6, AP: -1, D: 2, abilities: [assault]}
  Phantasmagoria:
    modes:
      witchfire: {range: 18, A: 6, BS: 2+, S: 6, AP: -2, D: 1, abilities: [devastating wounds, psychic]}
      focused witchfire: {range: 18, A: 9, BS: 2+, S: 6, AP: -2, D: 1, abilities: [devastating wounds, hazardous, psychic]}
  Ritual knife: {range: melee, A: 3, WS: 2+, S: 6, AP: -2, D: 2, abilities: [extra attacks]}
  Snapping claws: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 3, abilities: [devastating wounds, extra attacks]}
  Witstealer sword: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 3}
pack:
  faction_keywords: [Legions of Excess]
  without: [Thrill Seekers]
  wargear:
    Shining Aegis: {rules: {Shining Aegis: {bearer: [save 3+]}}}
  surcharges: {from_copy: 3, later: 15}
