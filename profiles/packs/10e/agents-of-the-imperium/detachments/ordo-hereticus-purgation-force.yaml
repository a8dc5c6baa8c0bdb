# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Root out Heresy: ['ignores cover: ranged and own adeptus arbites/own inquisitor/own inquisitorial agents/own ordo hereticus', 'sustained hits 1: own adeptus arbites/own inquisitor/own inquisitorial agents/own ordo hereticus and chaos and enemy models 5+']
  Dispense Justice:
    source: stratagem
    cp: 1
    for: adeptus arbites/inquisitorial agents/ordo hereticus
    unit: [lethal hits]
  Execution Order:
    source: stratagem
    cp: 2
    for: adeptus arbites/inquisitorial agents/ordo hereticus and adeptus arbites/inquisitorial agents/infantry
    unit: ['precision: character and if the target is marked']
  Inviolate Jurisdiction:
    source: stratagem
    cp: 1
    for: adeptus arbites/inquisitorial agents/ordo hereticus and adeptus arbites/inquisitorial agents/infantry
    unit: [feel no pain 5+]
  Stun Grenades:
    source: stratagem
    cp: 1
    for: adeptus arbites/inquisitorial agents/ordo hereticus and adeptus arbites/inquisitorial agents/grenades
    enemy: ['-1 to hit: non-own unit monster/own unit vehicle']
pack:
  name: Ordo Hereticus, Purgation Force
  enhancements:
    Liber Heresius: {points: 10, for: inquisitor/ministorum priest}
    No Escape: {points: 25, for: inquisitor}
    Witch Hunter:
      points: 15
      for: inquisitor/ministorum priest
      rules:
        Witch Hunter:
          leading: ['reroll hits: psyker']
    Ignis Judicium:
      points: 10
      for: inquisitor/ministorum priest
      rules:
        Ignis Judicium:
          bearer: ['devastating wounds: ranged', 'melta 1: ranged', 'precision: ranged']
  digests: {Root out Heresy: 5b47f1eb39, Dispense Justice: 852beb2366, Execution Order: 46ebd076be, Line of Fire: b6885a6a54, Exact Punishment: f5fd828300, Inviolate Jurisdiction: a586ca8b7c, Stun Grenades: b6dc62fd04, Liber Heresius: 5f8b7ac7fa, No Escape: 4f9ae4003e, Witch Hunter: 236652899b, Ignis Judicium: 207b182a5e}
