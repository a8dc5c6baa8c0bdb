# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Tormentbringer:
    faction: Chaos Daemons
    points: 140
    keywords: [chaos, character, daemon, legiones daemonica, mounted, psyker, slaanesh, tormentbringer, tormentbringer on exalted seeker chariot]
    toughness: 6
    save: 5+
    wounds: 12
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Lashes of torment, Seeker tongues, Slashing claws]
    rules:
      Tormentbringer:
        unit: ['sustained hits 1: melee and own unit slaanesh and own unit legiones daemonica']
        friendly: ['sustained hits 1: melee and own unit slaanesh and own unit legiones daemonica']
      Hysterical Frenzy:
        unit: [fight on death]
    can_lead: [Hellflayers]
weapons:
  Lashes of torment:
    modes:
      ranged: {range: 12, A: 6, BS: 2+, S: 4, AP: -1, D: 2, abilities: [anti-infantry 3+, assault, pistol]}
      melee: {range: melee, A: 6, WS: 2+, S: 4, AP: -1, D: 2, abilities: [anti-infantry 3+, extra attacks]}
  Seeker tongues: {range: melee, A: 4, WS: 4+, S: 4, AP: 0, D: 1, abilities: [extra attacks, lethal hits]}
  Slashing claws: {range: melee, A: 8, WS: 3+, S: 4, AP: -1, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Tormentbringer: 7660c22872, Hysterical Frenzy: a2a8fcf276, (models): 678e7f8e24, (options): f09546c913, (attachments): fdb2fffc86}
