# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Neurotyrant:
    faction: Tyranids
    points: 120
    keywords: [character, fly, great devourer, monster, neurotyrant, psyker, synapse, tyranids]
    toughness: 8
    save: 4+
    wounds: 9
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Psychic scream, Neurotyrant claws and lashes]
    rules:
      Node Lash:
        leading: [+1 to hit, '+1 to wound: if the target is battle-shocked']
    can_lead: [Neurogaunts, Tyrant Guard, Zoanthropes]
weapons:
  Neurotyrant claws and lashes: {range: melee, A: 6, WS: 3+, S: 5, AP: 0, D: 1}
  Psychic scream: {range: 18, A: 2D6, S: 5, AP: -1, D: 2, abilities: [ignores cover, psychic, torrent]}
pack:
  faction_keywords: [Tyranids]
  digests: {Node Lash: 1773143b5d, Psychic Terror: 810e84b435, Neuroloids: 25d92a791f, (models): 3784ec5d81, (options): 667096847b, (attachments): 607ac19596}
