# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Doomsday Ark:
    faction: Necrons
    points: 200
    keywords: [doomsday ark, fly, frame, necrons, vehicle]
    toughness: 9
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [2x Gauss flayer array, Armoured bulk, Doomsday cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Overwhelming Obliteration:
        bearer: ['devastating wounds: weapon doomsday cannon and stationary']
      Damaged:
        bearer: [damaged 5]
weapons:
  Armoured bulk: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Doomsday cannon: {range: 72, A: D6+1, BS: 3+, S: 18, AP: -4, D: 4, abilities: [blast, heavy]}
  Gauss flayer array: {range: 24, A: 5, BS: 3+, S: 4, AP: 0, D: 1, abilities: [lethal hits, rapid fire 5]}
pack:
  faction_keywords: [Necrons]
  surcharges: {from_copy: 3, later: 30}
  digests: {Overwhelming Obliteration: 133a42d2ac, Damaged: bd4c4f4b01, (models): 420e63dcaa, (options): fa1c743b5b}
