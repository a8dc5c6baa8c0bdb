# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Feed the Swarm (Wounds):
    friendly: ['regain D3+1 wounds: own unit tyranids']
  Feed the Swarm (Models):
    friendly: ['revive 1 model: own unit tyranids and own unit infantry and non-own unit endless multitude', 'revive 3 models: own unit endless multitude']
  Broodguard Impulse:
    source: stratagem
    cp: 1
    for: harvester
    friendly: ['+1 to wound: own tyranids and if the target destroyed that harvester']
  Ablative Carapace:
    source: stratagem
    cp: 2
    for: harvester
    unit: [feel no pain 5+]
  Ablative Carapace (On an objective):
    source: stratagem
    cp: 2
    for: harvester
    unit: ['feel no pain 4+: if it is on an objective']
  Secure Biomass:
    source: stratagem
    cp: 1
    for: tyranids
    unit: ['lethal hits: melee', 'successful hits critical on 5+: melee and own unit harvester']
  Rapacious Hunger:
    source: stratagem
    cp: 1
    for: tyranids
    unit: ['regain D3 wounds after destroying a unit: melee and non-own unit harvester', 'regain 3 wounds after destroying a unit: melee and own unit harvester']
pack:
  name: Assimilation Swarm
  enhancements:
    Regenerating Monstrosity: {points: 20, for: tyranids and non-monster}
    Instinctive Defence:
      points: 15
      for: tyranids
      rules:
        Instinctive Defence: ['fights first: if a harvester is within 6 inches']
    Biophagic Flow: {points: 10, for: tyranids}
    Parasitic Biomorphology:
      points: 25
      for: tyranids
      rules:
        Parasitic Biomorphology: ['+1 strength: melee', '+1 attacks: melee and if it has destroyed a unit in melee near a harvester']
  digests: {Feed the Swarm: cd77d4e0b8, Rapacious Hunger: 9e3832dd18, Broodguard Impulse: 85607d7637, Ablative Carapace: 8e008798da, Reclaim Biomass: 98a66b8bdb, Tyrannoformed: 074b9c1e67, Secure Biomass: 9dda7f786a, Regenerating Monstrosity: 125fa87ce8, Instinctive Defence: d378ddcef7, Biophagic Flow: a0d1effd3c, Parasitic Biomorphology: 1a40932b95}
