graph [
 node [ id 0 label "hub" ]
 node [ id 1 label "east" ]
 node [ id 2 label "west" ]
 edge [ source 0 target 1 delay "5ms" ]
 edge [ source 0 target 2 delay "8ms" ]
]
