# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Bilious Blessing:
    source: stratagem
    cp: 1
    for: legiones daemonica and character and nurgle and non-monster
    unit: ['7x 1 mortal wound on 4+: ranged and within 8 and non-indirect']
  Carnival of Excess:
    source: stratagem
    cp: 1
    for: legiones daemonica and character and slaanesh and non-monster
    unit: [fights first]
  Call to Murder:
    source: stratagem
    cp: 1
    for: legiones daemonica and khorne and character and non-monster
    unit: ['+1 attacks: melee and charged']
  skirling magicks:
    source: stratagem
    cp: 1
    for: legiones daemonica and character and tzeentch and non-monster
    unit: ['lethal hits: ranged']
pack:
  name: Lords of the Warp
  points: 1
  enhancements:
    Swollen with Power:
      points: 10
      for: legiones daemonica and character and non-monster
      upgrade: true
      up_to: 3
      rules:
        Swollen with Power:
          bearer: [+2 wounds]
  digests: {Loci of Power: b94beb1317, Bilious Blessing: 294ed6449a, Carnival of Excess: 982ab1a4f7, Call to Murder: 7055e061ed, skirling magicks: 13d0e4dfb3, Swollen with Power: f34a04a32a}
