use binkan_slide::{*,finish::network::Network};
fn main(){ let n=knob("N",5.) as usize; let c=knob("C",4.) as u64; let t=std::time::Instant::now(); let (mut s,mut l)=(0,0);
 let net=std::env::var("NET").ok().map(|f|Network::read(&std::fs::read(f).unwrap())); let mut bu=Budget::unlimited();
 for i in 0..c { let b=Board::scrambled(Shape::new(n,knob("M",n as f64) as usize).unwrap(),Seed(100+i)); 
 let b=if knob("KF",0.)>0.{std::fs::read_to_string("/work/shared/data/slide/korf-felner-24.tsv").unwrap().lines().nth(i as usize+1).unwrap().split('\t').nth(1).unwrap().parse().unwrap()}else{b};
 let m=match &net{Some(net)=>finish::run(net,&b,knob("EW",1000.) as usize,&mut bu,&mut |_|()),None=>solve_fast(&b,Metric::SingleTile,Effort::Usual,&mut bu).moves.to_vec()}; if !b.after(&m).unwrap().is_solved(){print!("!")} s+=m.len(); l+=b.lower_bound(Metric::SingleTile);}
 println!("len {:.2} lb {:.1} {:.3}s {:.0} ns", s as f64/c as f64,l as f64/c as f64,t.elapsed().as_secs_f64()/c as f64,t.elapsed().as_secs_f64()*1e9/bu.spent() as f64);}
