# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Gaunt’s Ghosts:
    faction: Astra Militarum
    points: 95
    keywords: [astra militarum, gaunt's ghosts, grenades, imperium, infantry]
    toughness: 3
    models:
    - name: Elim Rawne
      save: 5+
      wounds: 2
      leadership: 7+
      weapons: [Rawne’s lascarbine, Straight silver knife]
    - name: Colm Corbec
      save: 5+
      wounds: 2
      leadership: 7+
      weapons: [Corbec’s hot-shot lascarbine, Straight silver knife]
    - name: Oan Mkoll
      save: 5+
      wounds: 2
      leadership: 7+
      weapons: [Lascarbine, Mkoll’s straight silver knife]
    - name: Hlaine Larkin
      save: 5+
      wounds: 2
      leadership: 7+
      weapons: [Larkin’s long-las, Straight silver knife]
    - name: ’Try Again’ Bragg
      save: 5+
      wounds: 2
      leadership: 7+
      weapons: [Bragg’s autocannon, Straight silver knife]
    - name: Ibram Gaunt
      save: 4+
      wounds: 3
      leadership: 6+
      keywords: [character, epic hero, officer]
      abilities: [invulnerable 5+]
      weapons: [Gaunt’s chainsword, Bolt Pistol]
    rules:
      Lone Operative:
        bearer: [lone operative]
      Fights First:
        bearer: [fights first]
      Stealth:
        bearer: [stealth]
      Tanith Camo-cloaks: [in cover]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Bragg’s autocannon: {range: 48, A: 4, BS: 5+, S: 9, AP: -1, D: 3, abilities: [heavy]}
  Corbec’s hot-shot lascarbine: {range: 24, A: 3, BS: 3+, S: 3, AP: -1, D: 1, abilities: [assault]}
  Gaunt’s chainsword: {range: melee, A: 5, WS: 2+, S: 3, AP: -1, D: 1}
  Larkin’s long-las: {range: 36, A: 1, BS: 2+, S: 5, AP: -2, D: 4, abilities: [heavy, precision]}
  Lascarbine: {range: 24, A: 3, BS: 3+, S: 3, AP: 0, D: 1, abilities: [assault]}
  Mkoll’s straight silver knife: {range: melee, A: 5, WS: 2+, S: 3, AP: -1, D: 1, abilities: [devastating wounds, precision]}
  Rawne’s lascarbine: {range: 24, A: 3, BS: 3+, S: 3, AP: 0, D: 1, abilities: [assault, sustained hits 1]}
  Straight silver knife: {range: melee, A: 3, WS: 3+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  digests: {Tanith Camo-cloaks: c90aa1674d, Covert Stealth Team: b4da841d79, Orders: 789488106e, (models): aa4e28bbb7, (options): 9a698246fc}
