# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Apothecary Biologis:
    faction: Adeptus Astartes
    points: 70
    keywords: [adeptus astartes, apothecary, apothecary biologis, biologis, character, gravis, imperium, infantry]
    toughness: 6
    save: 3+
    wounds: 5
    leadership: 6+
    weapons: [Absolvor Bolt Pistol, Close combat weapon]
    rules:
      Surgical Precision:
        leading: [lethal hits]
    can_lead: [Aggressor Squad, Eradicator Squad, Heavy Intercessor Squad, Indomitor Kill Team]
    beside:
    - {keywords: [captain]}
    - {keywords: [chapter master]}
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Surgical Precision: 9cd90a9e93, Vivispectrum: e2b745c48b, (models): f516870763, (options): 40a7df55c9, (attachments): 53f9cd350e}
