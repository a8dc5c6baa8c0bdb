# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Aegis Defence Line:
    faction: Astra Militarum
    points: 145
    keywords: [aegis defence line, astra militarum, fortification, imperium]
    toughness: 12
    save: 2+
    wounds: 10
    leadership: 7+
    rules:
      Reinforced Cover:
        friendly: ['in cover: ranged and if it is screened']
      Defence Line:
        friendly: ['invulnerable 4+: own astra militarum and own infantry and if it shelters behind the line']
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Emplacement Platform: 4a61726dc0, Reinforced Cover: 939d454e25, Defence Line: 147f2efb75, Fortification: 389c760a5b, Deployment: b18bd664b1, (models): c2cc3d63d2, (options): f6bcf4189b}
