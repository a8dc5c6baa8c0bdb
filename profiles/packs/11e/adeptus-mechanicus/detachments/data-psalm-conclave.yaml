# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Benedictions of the Omnissiah (Panegyric Procession): ['+1 ap: ranged and half range and own cult mechanicus and if chosen']
  Benedictions of the Omnissiah (Citation in Savagery): ['+1 strength: melee and charged and own unit cult mechanicus and if chosen', '+1 attacks: melee and charged and own unit cult mechanicus and if chosen']
  Incantation of the Iron Soul:
    source: stratagem
    cp: 1
    for: cult mechanicus
    unit: ['feel no pain 4+: mortal wounds and own cult mechanicus']
  Chant of the Remorseless Fist:
    source: stratagem
    cp: 1
    for: cult mechanicus
    unit: ['+1 to wound: melee and own cult mechanicus']
  Luminescent Blessing:
    source: stratagem
    cp: 1
    for: cult mechanicus
    turn: opponents
    unit: ['invulnerable 4+: ranged and own cult mechanicus']
  Verse of Vengeance:
    source: stratagem
    cp: 1
    for: cult mechanicus
    unit: ['fight on death 4+: own cult mechanicus']
  Tribute of Emphatic Veneration:
    source: stratagem
    cp: 1
    for: cult mechanicus
    enemy: ['-1 to hit: if the enemy fails its test']
  Litany of the Electromancer:
    source: stratagem
    cp: 1
    for: cult mechanicus
    unit: ['D3 mortal wounds on 5+: ranged and non-own unit electro priests and within 6', 'D3 mortal wounds on 4+: ranged and own unit electro priests and within 6']
pack:
  name: Data-psalm Conclave
  points: 2
  tags: [data-psalm]
  enhancements:
    Mantle of the Gnosticarch:
      points: 10
      for: tech priest
      rules:
        Mantle of the Gnosticarch:
          bearer: ['damage taken becomes 1: allocated']
    Temporcopia:
      points: 20
      for: tech priest
      rules:
        Temporcopia: [fights first]
    Mechanicus Locum: {points: 5, for: tech priest}
    Data-blessed Autosermon: {points: 15, for: tech priest}
  digests: {Benedictions of the Omnissiah: e22951c331, Incantation of the Iron Soul: 415ad271d3, Chant of the Remorseless Fist: 444b41f99e, Luminescent Blessing: a705171041, Verse of Vengeance: 657bf3ddda, Tribute of Emphatic Veneration: 01de499e0b, Litany of the Electromancer: 279253ebca, Mechanicus Locum: 3e1ef01ef7, Mantle of the Gnosticarch: 237b0c2f9a, Data-blessed Autosermon: b229d8740a, Temporcopia: b242b1d112}
