# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Command Protocols: ['+1 to hit: led and own unit necrons and own unit character']
  Protocol of the Hungry Void:
    source: stratagem
    cp: 1
    for: necrons
    unit: ['+1 strength: melee', '+1 ap: melee and led and own unit necrons and own unit character']
  Protocol of the Conquering Tyrant:
    source: stratagem
    cp: 1
    for: necrons
    unit: ['reroll hits of 1: ranged and half range', 'reroll hits: ranged and half range and led']
  Protocol of the Sudden Storm:
    source: stratagem
    cp: 1
    for: necrons
    unit: ['assault: ranged']
  Protocol of the Undying Legions:
    source: stratagem
    cp: 1
    for: necrons
    unit: ['heal D3 wounds: non-led', 'heal D3+1 wounds: led']
  Protocol of the Eternal Revenant:
    source: stratagem
    cp: 1
    for: necrons and infantry and character
    unit: ['gets back up: own character', 'gets back up with 2 wounds: own chronomancer/own geomancer/own orikan the diviner/own plasmancer/own psychomancer/own royal warden/own technomancer', 'gets back up with 3 wounds: own character and non-own chronomancer/own geomancer/own orikan the diviner/own plasmancer/own psychomancer/own royal warden/own technomancer/own illuminor szeras/own nekrosor ammentar/own skorpekh lord', 'gets back up with 4 wounds: own skorpekh lord', 'gets back up with 5 wounds: own illuminor szeras/own nekrosor ammentar']
pack:
  name: Awakened Dynasty
  enhancements:
    Veil of Darkness: {points: 20, for: necrons}
    Nether-realm Casket:
      points: 20
      for: necrons
      rules:
        Nether-realm Casket:
          leading: [stealth]
    Phasal Subjugator:
      points: 35
      for: necrons
      rules:
        Phasal Subjugator:
          unit: ['+1 to hit: own unit necrons and non-own unit character']
          friendly: ['+1 to hit: own unit necrons and non-own unit character']
    Enaegic Dermal Bond:
      points: 30
      for: necrons
      rules:
        Enaegic Dermal Bond:
          bearer: [feel no pain 4+]
  digests: {Command Protocols: b6f58ec5e7, Protocol of the Hungry Void: 70bcdf289b, Protocol of the Conquering Tyrant: 78fe598541, Protocol of the Eternal Revenant: 925166fa93, Protocol of the Undying Legions: 682f8ea117, Protocol of the Sudden Storm: 6fea7ab7bb, Protocol of the Vengeful Stars: 316ef69215, Veil of Darkness: 944bf6bec7, Nether-realm Casket: 87c57d42c1, Phasal Subjugator: 4b2d680669, Enaegic Dermal Bond: f76bf9e4f7}
