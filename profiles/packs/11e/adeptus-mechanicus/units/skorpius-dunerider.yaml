# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Skorpius Dunerider:
    faction: Adeptus Mechanicus
    points: 75
    keywords: [adeptus mechanicus, dedicated transport, frame, imperium, skitarii, skorpius dunerider, smoke, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 7+
    weapons: [Cognis heavy stubber array, Armoured hull]
    rules:
      Firing Deck 2:
        bearer: [firing deck 2]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Fire Support:
        friendly: ['reroll wounds: ranged and if the target is marked and it disembarked']
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Cognis heavy stubber array: {range: 36, A: 9, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 9, sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  surcharges: {from_copy: 4, later: 10}
  digests: {Broad Spectrum Data-tether: 66a48a0ff0, Fire Support: 29ae943199, (models): 296578d006, (options): 7fffc31627}
