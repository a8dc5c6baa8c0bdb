# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kroot Flesh Shaper:
    faction: T’au Empire
    points: 45
    keywords: [character, flesh shaper, infantry, kroot, kroot flesh shaper, shaper, t'au empire]
    toughness: 3
    save: 6+
    wounds: 3
    leadership: 7+
    weapons: [Twin ritualistic blades, Kroot scattergun]
    rules:
      Stealth: [stealth]
      Ritual Butchery:
        leading: ['sustained hits 1: melee']
      Rites of Feasting:
        leading: [feel no pain 6+, 'feel no pain 5+: if it has destroyed a unit in melee']
    can_lead: [Kroot Carnivores, Kroot Farstalkers]
weapons:
  Kroot scattergun: {range: 12, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [assault]}
  Twin ritualistic blades: {range: melee, A: 4, WS: 2+, S: 5, AP: -1, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  digests: {Ritual Butchery: 1bd217a390, Rites of Feasting: 10945f3fc4, (models): f62af63059, (options): 25dbec79f7, (attachments): 50d9577c80}
