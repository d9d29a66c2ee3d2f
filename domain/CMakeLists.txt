ludolog_layer(domain)
