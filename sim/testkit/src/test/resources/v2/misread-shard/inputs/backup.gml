graph [
 multigraph 1
 node [ id 0 label "hub" ]
 node [ id 1 label "town" ]
 edge [ source 0 target 1 delay "5ms" bandwidth "64kbps" ]
 edge [ source 0 target 1 delay "5ms" bandwidth "10Gbps" ]
]
