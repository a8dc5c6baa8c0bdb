# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hellflayers:
    faction: Chaos Daemons
    points: 80
    keywords: [chaos, daemon, hellflayers, legiones daemonica, mounted, shadow legion, slaanesh]
    toughness: 6
    save: 5+
    wounds: 7
    leadership: 7+
    models:
    - name: Hellflayer
      abilities: [invulnerable 5+]
      weapons: [Lashes of torment, Seeker tongues, Slashing claws]
    rules:
      Cutting Down the Foe: ['+1 strength: melee and charged', '+1 damage: melee and charged']
    sizes:
    - {models: [1], points: 80}
    - {models: [2], points: 160}
weapons:
  Lashes of torment:
    modes:
      ranged: {range: 12, A: 3, BS: 3+, S: 4, AP: -1, D: 2, abilities: [anti-infantry 3+, assault, pistol]}
      melee: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 2, abilities: [anti-infantry 3+, extra attacks]}
  Seeker tongues: {range: melee, A: 4, WS: 4+, S: 4, AP: 0, D: 1, abilities: [extra attacks, lethal hits]}
  Slashing claws: {range: melee, A: 8, WS: 3+, S: 4, AP: -1, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Cutting Down the Foe: 22502384a7, (models): 3eef08a0e0, (options): 466ed92f18}
