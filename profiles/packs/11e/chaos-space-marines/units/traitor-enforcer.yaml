# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Traitor Enforcer:
    faction: Chaos Space Marines
    points: 70
    keywords: [chaos, damned, grenades, heretic astartes, infantry, traitor enforcer]
    save: 5+
    models:
    - name: Traitor Ogryn
      toughness: 6
      wounds: 4
      leadership: 7+
      weapons: [Ogryn weapons]
      rules:
        Mutated Bodyguard:
          unit: ['feel no pain 4+: own character']
    - name: Traitor Enforcer
      toughness: 3
      wounds: 3
      leadership: 6+
      keywords: [character]
      abilities: [invulnerable 5+]
      weapons: [Power fist, Bolt pistol]
    can_lead: [Traitor Guardsmen Squad]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Ogryn weapons: {range: melee, A: 5, WS: 3+, S: 7, AP: -1, D: 2}
  Power fist: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Brutal Example: 9e091f6302, Mutated Bodyguard: f52c486d73, (models): c76651808a, (options): 43488404c4, (attachments): cdf337efa4}
