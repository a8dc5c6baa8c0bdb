# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Prey on the Weak: ['reroll hits of 1: own unit heretic astartes and own unit infantry and own unit fly and enemy half or less', '-1 to be hit: own unit heretic astartes and own unit infantry and own unit fly and enemy half or less', 'reroll hits of 1: own unit heretic astartes and own unit infantry and own unit fly and if the enemy is battle-shocked', '-1 to be hit: own unit heretic astartes and own unit infantry and own unit fly and non-enemy half or less and if the enemy is battle-shocked']
  Plunging Talons:
    source: stratagem
    cp: 1
    for: heretic astartes and infantry and fly
    unit: ['lance: melee and charged']
pack:
  name: Murdertalon Raiders
  points: 1
  tags: [nightmare]
  enhancements:
    Shadowcowl Talisman:
      points: 20
      for: chaos lord and jump pack
      rules:
        Shadowcowl Talisman: [invulnerable 5+]
    Pact of Cursed Pinions:
      points: 20
      for: chaos lord and jump pack
      can_lead: [Warp Talons]
      rules:
        Pact of Cursed Pinions:
          bearer: ['+1 attacks: melee', gains keyword daemon]
  digests: {Prey on the Weak: d0d1a2dc6b, Plunging Talons: e0c88b9c55, Raking Pass: 8e4d67db6f, Warp-twisted Terrors: c905fd6555, Shadowcowl Talisman: ea747fd2e4, Pact of Cursed Pinions: 570c3d1b93}
