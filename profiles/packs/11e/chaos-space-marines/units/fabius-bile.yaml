# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Fabius Bile:
    faction: Chaos Space Marines
    points: 110
    keywords: [chaos, chaos undivided, fabius bile, heretic astartes, infantry]
    toughness: 5
    models:
    - name: Surgeon Acolyte
      save: 6+
      wounds: 1
      leadership: 7+
      weapons: [Surgeon Acolyte’s tools]
    - name: Fabius Bile
      save: 3+
      wounds: 5
      leadership: 6+
      keywords: [character, epic hero]
      weapons: [Rod of Torment, Chirurgeon, Xyclos Needler]
      rules:
        Chirurgeon: [gets back up on 2+]
        Surgeon Acolyte:
          unit: ['one attack does 0 damage: if used']
    rules:
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Enhanced Warriors:
        leading: ['+1 strength: melee and non-own fabius bile', '+1 toughness: non-own fabius bile']
    can_lead: [Accursed Cultists, Chosen, Cultist Mob, Legionaries, Red Corsairs Raiders, Nemesis Claw]
weapons:
  Chirurgeon: {range: melee, A: 2, WS: 2+, S: 4, AP: 0, D: 1, abilities: [extra attacks]}
  Rod of Torment: {range: melee, A: 6, WS: 2+, S: 5, AP: -1, D: 3}
  Surgeon Acolyte’s tools: {range: melee, A: 1, WS: 5+, S: 3, AP: 0, D: 1}
  Xyclos Needler: {range: 18, A: 3, BS: 2+, S: 2, AP: -1, D: 2, abilities: [anti-infantry 2+, pistol]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Enhanced Warriors: cda43e991e, Surgeon Acolyte: eee47779d1, Chirurgeon: 44d789a884, (models): a8b9a558b8, (options): bcca4bbbd7, (attachments): f9bafd721a}
