# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Cultist Firebrand:
    faction: Chaos Space Marines
    points: 45
    keywords: [chaos, character, cultist firebrand, damned, grenades, heretic astartes, infantry]
    toughness: 4
    save: 4+
    wounds: 4
    leadership: 6+
    weapons: [Balefire pike, Close combat weapon]
    can_lead: [Accursed Cultists, Cultist Mob]
weapons:
  Balefire pike: {range: 12, A: D6+3, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Close combat weapon: {range: melee, A: 4, WS: 4+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Heretic Astartes]
  surcharges: {from_copy: 3, later: 5}
  digests: {Fiery Faith: e1dc54b904, Cursed Flames: 6c5239c6c2, (models): 9ae88d9e4f, (options): cf65c213a8, (attachments): d357dc7ac2}
